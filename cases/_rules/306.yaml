"306.3": {nothing_to_observe: "Lists symbols or types."}
"306.5": {nothing_to_observe: "Defines a term that other rules use."}
"306.5a": {not_covered: "An effect that reads the loyalty or defense of a card off the battlefield."}
