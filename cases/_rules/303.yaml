"303.3": {nothing_to_observe: "Lists symbols or types."}
"303.4h": {not_covered: "An effect that puts a permanent onto the battlefield attached to what it cannot be."}
"303.4k": {not_covered: "A face-down Aura that is attached as it is turned up."}
"303.5": {nothing_to_observe: "Points to other rules."}
"303.6": {nothing_to_observe: "Points to other rules."}
