"""From raw text to the passages and triples of OPAL's first phase. Nothing here needs torch."""
