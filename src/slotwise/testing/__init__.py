"""`slotwise test`: written conversations, played to an assistant and checked turn by turn."""
