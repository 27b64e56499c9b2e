name: Mangara, the Diplomat
type: Legendary Creature - Human Cleric
cost: '{3}{W}'
pt: 2/4
keywords: [lifelink]
abilities:
- kind: triggered
  effects:
  - {kind: draw}
  'on':
  - {event: attacks, player: opponents, per: batch}
  condition:
    kind: compare
    left:
      kind: count
      of:
        kind: fitting
        of: subject
        fits:
          kind: filter
          attacking:
            kind: together
            of:
            - you
            - kind: filter
              all: [Planeswalker]
              controller: you
    relation: '>='
    right: 2
- kind: triggered
  effects:
  - {kind: draw}
  'on':
  - event: casts
    subject:
      kind: filter
      all: [spell]
      zone: stack
    player: opponents
  provided:
    kind: compare
    left:
      kind: tally
      'on':
        event: casts
        subject:
          kind: filter
          all: [spell]
          zone: stack
        player: event_player
      earlier: true
    relation: '='
    right: 1
