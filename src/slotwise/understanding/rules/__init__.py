"""The rules that verify commands, by what they look at. `verify.RULES` has their order."""
