"""What the rows could mean.

1. `boards` lists how they could fall into boards, and `ranking` orders each way by its `fit` to a secret.
2. `rule_sets` and `notes` say what was assumed.
"""
