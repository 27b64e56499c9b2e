name: Lobotomy
type: Sorcery
cost: '{2}{U}{B}'
abilities:
- kind: spell
  effects:
  - kind: remember
    what:
      kind: choose
      of:
        kind: filter
        all: [card]
        zone: hand
        owner: {kind: target}
        unlike:
          kind: filter
          all: [Basic, Land, card]
  - kind: search
    fits:
      kind: filter
      all: [card]
      same_name: remembered
    of: {kind: target}
    also: [graveyard, hand]
    any_number: true
    thorough: true
  - {kind: remember, what: result}
  - {kind: move, what: remembered, to: exile}
  - kind: shuffle
    who: {kind: target}
  targets:
  - fits:
      kind: filter
      all: [player]
