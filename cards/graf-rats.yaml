name: Graf Rats
type: Creature - Rat
cost: '{1}{B}'
pt: 2/1
abilities:
- kind: triggered
  'on':
  - {event: step, player: you, step: begin_combat}
  condition:
    kind: all_of
    of:
    - kind: exists
      of: {kind: filter, among: self, controller: you, owner: you}
    - kind: exists
      of: &counterpart {kind: filter, all: [Creature], named: Midnight Scavengers, controller: you, owner: you}
  effects:
  - kind: remember
    what: {kind: choose, of: *counterpart}
  - kind: move
    what: {kind: together, of: [self, remembered]}
    to: exile
  - kind: meld
    what: result
    pair: [Graf Rats, Midnight Scavengers]
    into:
      name: Chittering Host
      type: Creature - Eldrazi Horror
      pt: 5/6
      keywords: [haste, menace]
      abilities:
      - kind: triggered
        'on':
        - {event: moves, subject: self, destination: battlefield}
        effects:
        - kind: apply
          what: {kind: filter, all: [Creature], controller: you, but: self}
          changes:
          - {kind: modify, power: 1}
          - {kind: grant, keywords: [menace]}
