"728.1a": {not_covered: "An effect that refers to life lost from radiation."}
