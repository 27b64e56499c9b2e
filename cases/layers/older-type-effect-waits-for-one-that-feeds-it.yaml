id: older-type-effect-waits-for-one-that-feeds-it
title: Conversion makes Plains of the Mountains that a later Blood Moon makes
why: Blood Moon changes which lands Conversion applies to, so it goes first although it is newer.
rules: [613.8, 613.8a, 613.8b]
editions: {from: 2014}
players:
  alice: {battlefield: [{card: Conversion, timestamp: 1}, {card: Blood Moon, timestamp: 2}]}
  bob: {battlefield: [{card: "Urborg, Tomb of Yawgmoth", as: urborg}, Forest]}
expect:
  objects: {urborg: {subtypes: [Plains]}, Forest: {subtypes: [Forest]}}
