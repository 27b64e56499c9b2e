"506.2b": {not_covered: "Needs teams that share a turn, which a position cannot describe."}
