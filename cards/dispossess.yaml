name: Dispossess
type: Sorcery
cost: '{2}{B}'
abilities:
- kind: spell
  effects:
  - kind: name_card
    fits:
      kind: filter
      all: [Artifact, card]
  - kind: search
    fits:
      kind: filter
      all: [card, chosen name]
    of: {kind: target}
    also: [graveyard, hand]
    any_number: true
  - {kind: remember, what: result}
  - {kind: move, what: remembered, to: exile}
  - kind: shuffle
    who: {kind: target}
  targets:
  - fits:
      kind: filter
      all: [opponent]
