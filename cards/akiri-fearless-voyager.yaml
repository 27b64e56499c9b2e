name: Akiri, Fearless Voyager
type: Legendary Creature - Kor Warrior
cost: '{1}{R}{W}'
pt: 3/3
abilities:
- kind: triggered
  effects:
  - {kind: draw}
  'on':
  - event: attacks
    subject:
      kind: filter
      all: [equipped, Creature]
    other: players
    player: you
    per: other
- kind: activated
  effects:
  - kind: may
    effects:
    - kind: remember
      what:
        kind: choose
        of:
          kind: filter
          all: [Equipment]
          attached_to:
            kind: filter
            all: [Creature]
            controller: you
    - kind: for_each
      of:
        kind: filter
        all: [Creature]
        where:
          kind: is
          of: remembered
          fits: {kind: filter, attached_to: candidate}
      effects:
      - {kind: attach, to: null, what: remembered}
      - {kind: tap, what: each}
      - kind: apply
        what: each
        changes:
        - kind: grant
          keywords: [indestructible]
  cost: {mana: '{W}'}
