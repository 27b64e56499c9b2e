"111.10d": {not_covered: "A card that creates a Walker token."}
"111.10e": {not_covered: "A card that creates a Shard token."}
