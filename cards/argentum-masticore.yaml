name: Argentum Masticore
type: Artifact Creature - Phyrexian Masticore
cost: '{5}'
pt: 5/5
keywords: [first strike]
abilities:
- kind: keyword
  name: protection
  quality:
    kind: filter
    all: [multicolored]
- kind: triggered
  effects:
  - kind: may
    effects:
    - kind: delay
      ability:
        kind: triggered
        effects:
        - kind: destroy
          what: {kind: target}
        targets:
        - fits:
            kind: filter
            all: [permanent]
            none: [Land]
            controller: opponents
            bounds:
            - stat: mana_value
              relation: <=
              amount: {kind: stat, stat: mana_value, of: paid}
    cost:
      discard:
        kind: choose
        of:
          kind: filter
          all: [card]
          zone: hand
          owner: you
    otherwise:
    - {kind: sacrifice, what: self}
  'on':
  - {event: step, player: you, step: upkeep}
