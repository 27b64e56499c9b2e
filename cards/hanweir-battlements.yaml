name: Hanweir Battlements
type: Land
abilities:
- kind: activated
  effects:
  - kind: add_mana
    mana: [C]
  cost: {tap: true}
- kind: activated
  effects:
  - kind: apply
    what: {kind: target}
    changes:
    - kind: grant
      keywords: [haste]
  targets:
  - fits:
      kind: filter
      all: [Creature]
  cost: {mana: '{R}', tap: true}
- kind: activated
  effects:
  - kind: if
    condition:
      kind: all_of
      of:
      - kind: exists
        of: {kind: filter, controller: you, owner: you, among: self}
      - kind: exists
        of:
          kind: filter
          all: [Creature]
          controller: you
          owner: you
          named: Hanweir Garrison
    effects:
    - kind: remember
      what:
        kind: choose
        of:
          kind: filter
          all: [Creature]
          controller: you
          owner: you
          named: Hanweir Garrison
    - kind: move
      what:
        kind: together
        of: [self, remembered]
      to: exile
    - kind: meld
      what: result
      pair: [Hanweir Battlements, Hanweir Garrison]
      into:
        name: Hanweir, the Writhing Township
        type: Legendary Creature - Eldrazi Ooze
        pt: 7/4
        keywords: [trample, haste]
        abilities:
        - kind: triggered
          effects:
          - kind: create_token
            face: {name: Eldrazi Horror, type: Creature - Eldrazi Horror, pt: 3/2}
            amount: 2
            tapped: true
            attacking: true
          'on':
          - {event: attacks, subject: self}
  cost: {mana: '{3}{R}{R}', tap: true}
