"601.1": {nothing_to_observe: "a note on older card wording"}
"601.3f": {not_covered: "face-down cards in exile that only some players may look at"}
"601.6": {not_covered: "a way for a case to script a choice that an opponent makes during casting"}
"601.6a":
  not_covered: "a way for a case to script a choice that an opponent makes during casting, with three players"
"601.6b": {not_covered: "a view of the order in which two players choose during casting"}
