"""One reader to a kind of file. Each gives the same thing: cells of text, a stretch at a time."""
