"513.1a": {nothing_to_observe: "a note on older card wording"}
