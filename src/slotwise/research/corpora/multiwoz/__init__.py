"""MultiWOZ 2.0 to 2.4: two layouts of one set of dialogues about seven domains."""
