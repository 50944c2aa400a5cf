package contract

import (
	"os"
	"testing"
	"time"

	. "github.com/dibs-dispatch/dibs/test/harness"
)

func TestThisReleaseServesWithoutWhatTheNextDrops(t *testing.T) {
	w := JumpingClock(t)
	// The functions are running when the migration comes, and their connections have made their plans.
	w.Admin.Act("200", w.Customer("dino").Raise(), "cancel")
	drops, err := os.ReadFile("../../migrations/next_release.sql")
	w.Must(err)
	w.Exec(string(drops))

	ada, carla := w.Plumber("ada", 100), w.Customer("carla")
	id := carla.Raise()
	w.Admin.Want("200", "POST /v1/admin/sos/"+id+"/extend", Object{"seconds": 2 * SearchTime.Seconds()})
	ada.Act("200", id, "accept")
	EditSOS(carla, "200", id, Object{"address": "Via Roma 2"})
	ada.Act("200", id, "complete")
	Pass(w, time.Hour)
	Equal(w, "the timeline", Timeline(w, id), []string{"created", "wave", "extended", "assigned", "updated", "completed"})
	Equal(w, "left to send", DeliveryStates(w, "state=waiting"), []string{})
}
