name: Watcher for Tomorrow
type: Creature - Human Wizard
cost: '{1}{U}'
pt: 2/1
abilities:
- {kind: keyword, name: hideaway, amount: 4}
- {kind: enters, tapped: true}
- kind: triggered
  effects:
  - {kind: move, what: linked, to: hand}
  'on':
  - {event: moves, subject: self, origin: battlefield}
