"405.6": {nothing_to_observe: "introduces its subrules"}
