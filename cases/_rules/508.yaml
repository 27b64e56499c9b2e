"508.3": {nothing_to_observe: "Introduces the kinds of attack trigger in its subrules."}
