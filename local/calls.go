package local

import (
	"net/http"
	"slices"
	"unicode/utf8"

	"github.com/aws/aws-sdk-go-v2/service/pinpointsmsvoicev2/types"
	"github.com/google/uuid"
)

// End User Messaging's limit for a call in plain text.
const maxCallCharacters = 3000

// Calls returns every voice call that was accepted, oldest first.
func (r *Runner) Calls() []Text { return r.calls.all() }

func (r *Runner) placeCall(w http.ResponseWriter, req *http.Request, call awsCall) {
	fault := r.faults.Load().Voice
	if !r.granted(w, req, "sms-voice:SendVoiceMessage", call.OriginationIdentity) || !available(w, req, fault) {
		return
	}
	switch voice := types.VoiceId(call.VoiceID); {
	case fault == Throttled:
		awsError(w, http.StatusBadRequest, "ThrottlingException", "over the rate, as /_local/faults was told")
	case fault == Refused:
		writeJSON(w, http.StatusBadRequest, object{"__type": "ConflictException", "Reason": types.ConflictExceptionReasonDestinationPhoneNumberNotVerified})
	case !destinationNumber.MatchString(call.DestinationPhoneNumber) || call.MessageBody == "" || utf8.RuneCountInString(call.MessageBody) > maxCallCharacters:
		awsError(w, http.StatusBadRequest, "ValidationException", "a call needs a number in E.164 form, and 1 to 3,000 characters")
	case voice != "" && !slices.Contains(voice.Values(), voice):
		awsError(w, http.StatusBadRequest, "ValidationException", "there is no such voice")
	case call.MessageBodyTextType == string(types.VoiceMessageBodyTextTypeSsml):
		awsError(w, http.StatusBadRequest, "ValidationException", "the stand-in reads no SSML")
	default:
		r.calls.add(Text{call.DestinationPhoneNumber, call.MessageBody})
		if fault == Slow {
			<-req.Context().Done()
		}
		writeJSON(w, http.StatusOK, object{"MessageId": uuid.NewString()})
	}
}
