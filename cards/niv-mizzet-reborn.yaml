name: Niv-Mizzet Reborn
type: Legendary Creature - Dragon Avatar
cost: '{W}{U}{B}{R}{G}'
pt: 6/6
keywords: [flying]
abilities:
- kind: triggered
  effects:
  - kind: remember
    what: {kind: top_of, count: 10}
  - kind: move
    what:
      kind: together
      of:
      - kind: choose
        of:
          kind: filter
          all: [white, blue]
          zone: library
          among: remembered
          bounds:
          - {stat: colors, relation: '=', amount: 2}
      - kind: choose
        of:
          kind: filter
          all: [white, black]
          zone: library
          among: remembered
          bounds:
          - {stat: colors, relation: '=', amount: 2}
      - kind: choose
        of:
          kind: filter
          all: [white, red]
          zone: library
          among: remembered
          bounds:
          - {stat: colors, relation: '=', amount: 2}
      - kind: choose
        of:
          kind: filter
          all: [white, green]
          zone: library
          among: remembered
          bounds:
          - {stat: colors, relation: '=', amount: 2}
      - kind: choose
        of:
          kind: filter
          all: [blue, black]
          zone: library
          among: remembered
          bounds:
          - {stat: colors, relation: '=', amount: 2}
      - kind: choose
        of:
          kind: filter
          all: [blue, red]
          zone: library
          among: remembered
          bounds:
          - {stat: colors, relation: '=', amount: 2}
      - kind: choose
        of:
          kind: filter
          all: [blue, green]
          zone: library
          among: remembered
          bounds:
          - {stat: colors, relation: '=', amount: 2}
      - kind: choose
        of:
          kind: filter
          all: [black, red]
          zone: library
          among: remembered
          bounds:
          - {stat: colors, relation: '=', amount: 2}
      - kind: choose
        of:
          kind: filter
          all: [black, green]
          zone: library
          among: remembered
          bounds:
          - {stat: colors, relation: '=', amount: 2}
      - kind: choose
        of:
          kind: filter
          all: [red, green]
          zone: library
          among: remembered
          bounds:
          - {stat: colors, relation: '=', amount: 2}
    to: hand
  - kind: move
    what: {kind: filter, zone: library, among: remembered}
    to: library
    position: random_bottom
  'on':
  - {event: moves, subject: self, destination: battlefield}
