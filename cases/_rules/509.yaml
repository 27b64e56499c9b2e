"509.3": {nothing_to_observe: "Introduces the kinds of block trigger in its subrules."}
