"606.1": {nothing_to_observe: "Introduces the rules that follow."}
