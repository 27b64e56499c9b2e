name: Sower of Temptation
type: Creature - Faerie Wizard
cost: '{2}{U}{U}'
pt: 2/2
keywords: [flying]
abilities:
- kind: triggered
  effects:
  - kind: apply
    what: {kind: target}
    changes:
    - {kind: control}
    duration: {kind: while, condition: present}
  targets:
  - fits:
      kind: filter
      all: [Creature]
  'on':
  - {event: moves, subject: self, destination: battlefield}
