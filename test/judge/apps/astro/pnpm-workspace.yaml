nodeLinker: hoisted
