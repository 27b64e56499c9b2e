"702.2a": {nothing_to_observe: "Says what kind of ability this is."}
"702.2f": {nothing_to_observe: "A second instance has nothing more to allow, forbid or destroy."}
"702.3a": {nothing_to_observe: "Says what kind of ability this is."}
"702.3c": {nothing_to_observe: "A second instance has nothing more to allow, forbid or destroy."}
"702.4a": {nothing_to_observe: "Says what kind of ability this is."}
"702.7a": {nothing_to_observe: "Says what kind of ability this is."}
"702.9a": {nothing_to_observe: "Says what kind of ability this is."}
"702.9c": {nothing_to_observe: "A second instance has nothing more to allow, forbid or destroy."}
"702.10a": {nothing_to_observe: "Says what kind of ability this is."}
"702.10d": {nothing_to_observe: "A second instance has nothing more to allow, forbid or destroy."}
"702.11a": {nothing_to_observe: "Says what kind of ability this is."}
"702.11h": {nothing_to_observe: "A second instance has nothing more to allow, forbid or destroy."}
"702.12a": {nothing_to_observe: "Says what kind of ability this is."}
"702.12c": {nothing_to_observe: "A second instance has nothing more to allow, forbid or destroy."}
"702.13a": {nothing_to_observe: "Says what kind of ability this is."}
"702.13c": {nothing_to_observe: "A second instance has nothing more to allow, forbid or destroy."}
"702.14b": {nothing_to_observe: "Says what kind of ability this is."}
"702.14e": {nothing_to_observe: "A second instance has nothing more to allow, forbid or destroy."}
"702.15a": {nothing_to_observe: "Says what kind of ability this is."}
"702.16i": {not_covered: "A creature with protection from each of a set of players or qualities."}
"702.16k":
  not_covered: "A creature with protection from a player, and a way to script the choice of that player."
"702.16m": {nothing_to_observe: "A second instance has nothing more to allow, forbid or destroy."}
"702.16p":
  not_covered: "Benevolent Blessing on a creature that already has attachments of the chosen color."
"702.17a": {nothing_to_observe: "Says what kind of ability this is."}
"702.17c": {nothing_to_observe: "A second instance has nothing more to allow, forbid or destroy."}
"702.18b": {nothing_to_observe: "A second instance has nothing more to allow, forbid or destroy."}
"702.19g": {nothing_to_observe: "A second instance has nothing more to allow."}
"702.20a": {nothing_to_observe: "Says what kind of ability this is."}
"702.20c": {nothing_to_observe: "A second instance has nothing more to allow, forbid or destroy."}
"702.22a": {nothing_to_observe: "Says what kind of ability this is."}
"702.22m": {nothing_to_observe: "A second instance has nothing more to allow, forbid or destroy."}
"702.28a": {nothing_to_observe: "Says what kind of ability this is."}
"702.28c": {nothing_to_observe: "A second instance has nothing more to allow, forbid or destroy."}
"702.31a": {nothing_to_observe: "Says what kind of ability this is."}
"702.31c": {nothing_to_observe: "A second instance has nothing more to allow, forbid or destroy."}
"702.36a": {nothing_to_observe: "Says what kind of ability this is."}
"702.36c": {nothing_to_observe: "A second instance has nothing more to allow, forbid or destroy."}
"702.90a": {nothing_to_observe: "Says what kind of ability this is."}
"702.111a": {nothing_to_observe: "Says what kind of ability this is."}
"702.118a": {nothing_to_observe: "Says what kind of ability this is."}
"702.118c": {nothing_to_observe: "A second instance has nothing more to allow, forbid or destroy."}
