"308.3": {nothing_to_observe: "Says that an older wording was replaced."}
