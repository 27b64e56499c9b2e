id: face-down-values-override-a-later-copy-effect
title: A face-down creature that becomes a copy of Craw Wurm is still a colorless 2/2 of no creature type
why: Being face down is applied after copy effects, so it hides the copied values as it hid the printed ones.
rules: [613.2, 613.2b]
editions: {from: 2014}
players:
  alice:
    battlefield: [4 Island, 4 Forest]
    hand: [{card: Glacial Stalker, as: stalker}, Cytoshape]
  bob: {battlefield: [{card: Craw Wurm, as: wurm}]}
script:
  - cast: stalker
    costs: [morph]
  - resolve: all
  - cast: Cytoshape
    targets: [stalker]
  - resolve: all
    choices: [{pick: [wurm]}]
expect:
  objects: {stalker: {pt: 2/2, colors: [], subtypes: []}}
