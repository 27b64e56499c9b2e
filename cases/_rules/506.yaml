"506.2b": {not_covered: "Teams that share turns, as in Two-Headed Giant."}
