"502.2a": {not_covered: "day and night, with teams that share turns"}
