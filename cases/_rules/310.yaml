"310.3": {nothing_to_observe: "Lists symbols or types."}
"310.4": {nothing_to_observe: "Defines a term that other rules use."}
"310.4a": {not_covered: "An effect that reads the loyalty or defense of a card off the battlefield."}
"310.8e": {nothing_to_observe: "Defines a term that other rules use."}
"310.8f": {not_covered: "An effect that changes a battle's protector, or makes it a copy."}
"310.8g": {not_covered: "An effect that changes a battle's protector, or makes it a copy."}
"310.11": {nothing_to_observe: "Lists symbols or types."}
