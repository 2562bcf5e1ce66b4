"""Internal. MultiWOZ's two published scorers.

Their rules are frozen, faults included, so that figures stay comparable with the papers'. They
share no normaliser and no query with the assistant, so no change to those can move a score.
"""
