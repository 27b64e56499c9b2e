"502.2a": {not_covered: "Teams that share turns, as in Two-Headed Giant."}
