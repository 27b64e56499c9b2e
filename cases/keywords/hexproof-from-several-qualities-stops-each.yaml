id: hexproof-from-several-qualities-stops-each
title: Nevinyrral cannot be targeted by a creature or an artifact, but can by an instant
why: Hexproof from several qualities is one ability for each.
rules: [702.11f]
editions: {from: 2026}
players:
  alice: {battlefield: [Prodigal Sorcerer, Rod of Ruin, 4 Mountain], hand: [Shock]}
  bob: {battlefield: [{card: "Nevinyrral, Urborg Tyrant", as: tyrant}]}
script:
  - {activate: Prodigal Sorcerer, targets: [tyrant], illegal: true}
  - {activate: Rod of Ruin, targets: [tyrant], illegal: true}
  - {activate: Prodigal Sorcerer, targets: [bob]}
  - {activate: Rod of Ruin, targets: [bob]}
  - {cast: Shock, targets: [tyrant]}
  - resolve: all
expect:
  objects: {tyrant: {damage: 2}}
  players: {bob: {life: 18}}
