name: Portal Mage
type: Creature - Human Wizard
cost: '{2}{U}'
pt: 2/2
keywords: [flash]
abilities:
- kind: triggered
  effects:
  - kind: may
    effects:
    - kind: reselect
      what: {kind: target}
  targets:
  - fits:
      kind: filter
      all: [Creature, attacking]
  'on':
  - {event: moves, subject: self, destination: battlefield}
  provided: {kind: during, step: declare_attackers}
