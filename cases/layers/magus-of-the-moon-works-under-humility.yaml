id: magus-of-the-moon-works-under-humility
title: Nonbasic lands stay Mountains when Magus of the Moon is under Humility
why: Land types are changed before the Magus loses its ability, and dependency does not reach across layers.
rules: [613.1d, 613.1f, 613.8a]
editions: {from: 2014}
players:
  alice: {battlefield: [{card: Humility, timestamp: 1}, {card: Magus of the Moon, timestamp: 2}]}
  bob: {battlefield: [Taiga, Forest]}
expect:
  objects: {Magus of the Moon: {pt: 1/1}, Taiga: {subtypes: [Mountain]}, Forest: {subtypes: [Forest]}}
