"304.3": {nothing_to_observe: "Lists symbols or types."}
