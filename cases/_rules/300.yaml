"300.1": {nothing_to_observe: "Lists symbols or types."}
