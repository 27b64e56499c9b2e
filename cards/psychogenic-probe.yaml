name: Psychogenic Probe
type: Artifact
cost: '{2}'
abilities:
- kind: triggered
  effects:
  - {kind: deal_damage, amount: 2, to: event_player}
  'on':
  - {event: shuffles}
