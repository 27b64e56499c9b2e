"704.5": {nothing_to_observe: "Introduces the list; each entry has its own number."}
"704.5u": {not_covered: "Sectors would need a kind of choice and a way to report them."}
"704.6a": {not_covered: "A position would have to seat teams that share a life total."}
"704.6b": {not_covered: "A position would have to seat teams that share poison counters."}
"704.6f": {not_covered: "A position would have to hold a planar deck, and a script to planeswalk."}
