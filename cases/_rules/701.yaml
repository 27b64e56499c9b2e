"701.19": {nothing_to_observe: "A heading."}
