"505.5": {not_covered: "Attractions and die rolls"}
