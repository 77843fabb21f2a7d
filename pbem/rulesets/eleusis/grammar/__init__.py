"""Rules for people who do not program: each is an English sentence and an expression at once.

`parts.py` and `templates.py` are the grammar, as data. `sentences.py` fills a template in and reads
a sentence back, and `generator.py` draws a fair rule by lot. None of it is replayed: what is sealed
is the expression.
"""
