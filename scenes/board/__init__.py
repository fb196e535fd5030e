"""What every puzzle's board shares on screen: the seat, view, controls, HUD and coach."""
