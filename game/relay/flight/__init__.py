"""Night flight: a relay that goes on until the oil is gone, with choices between its boards."""
