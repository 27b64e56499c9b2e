name: Hakbal of the Surging Soul
type: Legendary Creature - Merfolk Scout
cost: '{2}{G}{U}'
pt: 3/3
abilities:
- kind: triggered
  effects:
  - kind: explore
    what:
      kind: filter
      all: [Merfolk, Creature]
      controller: you
  'on':
  - {event: step, player: you, step: begin_combat}
- kind: triggered
  effects:
  - kind: may
    effects:
    - kind: move
      what:
        kind: choose
        of:
          kind: filter
          all: [Land, card]
          zone: hand
          owner: you
      to: battlefield
    otherwise:
    - {kind: draw}
  'on':
  - {event: attacks, subject: self}
