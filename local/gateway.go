package local

import (
	"bytes"
	"encoding/base64"
	"encoding/json"
	"io"
	"net/http"
	"regexp"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/aws/aws-lambda-go/events"
	"github.com/google/uuid"

	"github.com/dibs-dispatch/dibs/local/client"
	"github.com/dibs-dispatch/dibs/local/lambda"
	"github.com/dibs-dispatch/dibs/shared/fn"
)

// API Gateway's limit on the request line and headers.
const maxHeadBytes = 10240

var (
	pathParameter = regexp.MustCompile(`\{(\w+)\}`)
	oddSegment    = regexp.MustCompile(`//|/\.\.?(/|$)`)
	trackingToken = regexp.MustCompile(`(?i)/track/+[^/]+`)
	textType      = regexp.MustCompile(`^text/|json|xml|javascript`)
)

// front is all that the runner's address serves: the catalog's routes, and those under /_local.
func (r *Runner) front() http.Handler {
	mux := http.NewServeMux()
	// With this, a wrong method is a 404 too, as on API Gateway.
	mux.HandleFunc("/", func(w http.ResponseWriter, req *http.Request) { r.refuse(w, req, http.StatusNotFound) })
	for _, f := range r.config.Catalog {
		for key, public := range f.RouteKeys() {
			mux.Handle(key, r.route(f, public))
			if folder, found := strings.CutSuffix(key, "/{file}"); found {
				mux.Handle(folder+"/{$}", underKey(key, r.route(f, public)))
			}
		}
	}
	r.controls(mux)
	return r.withDecodedPath(mux)
}

// withDecodedPath routes as an HTTP API does: it decodes the path first, and cuts it at a ? that was
// escaped. So %2F parts two segments, and no parameter can hold either character.
func (r *Runner) withDecodedPath(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, req *http.Request) {
		req = req.Clone(req.Context())
		req.URL.Path, _, _ = strings.Cut(req.URL.Path, "?")
		req.URL.RawPath = ""
		if oddSegment.MatchString(req.URL.Path) { // Go's mux would redirect to another route
			r.refuse(w, req, http.StatusNotFound)
			return
		}
		next.ServeHTTP(w, req)
	})
}

// underKey gives a route a path that Go's mux would not match to it: that of a file with no name.
func underKey(key string, route http.HandlerFunc) http.HandlerFunc {
	return func(w http.ResponseWriter, req *http.Request) {
		req.Pattern = key
		route(w, req)
	}
}

// route stands in for API Gateway: the JWT authorizer, then payload format 2.0.
func (r *Runner) route(f *fn.Function, public bool) http.HandlerFunc {
	return func(w http.ResponseWriter, req *http.Request) {
		start := time.Now()
		if !strings.HasPrefix(req.Pattern, req.Method+" ") { // Go gives a HEAD to the route for GET, and the gateway does not
			r.refuse(w, req, http.StatusNotFound)
			return
		}
		event, headBytes := eventOf(req)
		if headBytes > maxHeadBytes {
			r.refuse(w, req, http.StatusRequestHeaderFieldsTooLarge)
			return
		}
		if !public {
			claims, err := r.authenticate(req)
			if err != nil {
				r.refuse(w, req, http.StatusUnauthorized)
				return
			}
			event.RequestContext.Authorizer = &events.APIGatewayV2HTTPRequestContextAuthorizerDescription{
				JWT: &events.APIGatewayV2HTTPRequestContextAuthorizerJWTDescription{Claims: claims},
			}
		}
		body, err := io.ReadAll(http.MaxBytesReader(w, req.Body, lambda.MaxPayloadBytes))
		event.Body = string(body)
		if len(body) > 0 && (!textType.MatchString(req.Header.Get("Content-Type")) || !utf8.Valid(body)) {
			event.Body, event.IsBase64Encoded = base64.StdEncoding.EncodeToString(body), true
		}
		var payload bytes.Buffer
		encoder := json.NewEncoder(&payload)
		encoder.SetEscapeHTML(false) // escapes would count toward Lambda's limit
		_ = encoder.Encode(event)    // it holds only strings
		if err != nil || payload.Len() > lambda.MaxPayloadBytes {
			r.refuse(w, req, http.StatusRequestEntityTooLarge)
			return
		}

		var answer events.APIGatewayV2HTTPResponse
		raw, err := r.pools[f.Name].Invoke(req.Context(), payload.Bytes())
		if err == nil {
			err = json.Unmarshal(raw, &answer)
		}
		content := []byte(answer.Body)
		if err == nil && answer.IsBase64Encoded {
			content, err = base64.StdEncoding.DecodeString(answer.Body)
		}
		if err != nil {
			r.log.Printf("%-12s error %v", f.Name, err)
			r.refuse(w, req, http.StatusInternalServerError)
			return
		}
		outcome := client.Answer{Status: answer.StatusCode, Body: content}.Outcome()
		r.log.Printf("%-12s %s %s %s (%d ms)", f.Name, req.Method, pathToLog(req), outcome, time.Since(start).Milliseconds())
		for name, value := range answer.Headers {
			w.Header().Set(name, value)
		}
		w.WriteHeader(max(answer.StatusCode, http.StatusOK))
		_, _ = w.Write(content) // the caller has gone
	}
}

// pathToLog hides a tracking token, which is as good as a password.
func pathToLog(req *http.Request) string {
	return trackingToken.ReplaceAllString(req.URL.EscapedPath(), "/track/{token}")
}

func eventOf(req *http.Request) (event events.APIGatewayV2HTTPRequest, headBytes int) {
	event = events.APIGatewayV2HTTPRequest{
		Version: "2.0", RouteKey: req.Pattern, RawPath: req.URL.Path, RawQueryString: req.URL.RawQuery,
		Headers: map[string]string{"host": req.Host}, PathParameters: map[string]string{},
		RequestContext: events.APIGatewayV2HTTPRequestContext{
			RouteKey: req.Pattern, Stage: "$default", RequestID: uuid.NewString(), DomainName: req.Host,
			HTTP: events.APIGatewayV2HTTPRequestContextHTTPDescription{Method: req.Method, Path: req.URL.Path, Protocol: req.Proto},
		},
	}
	headBytes = len(req.RequestURI)
	for name, values := range req.Header {
		value := strings.Join(values, ",")
		headBytes += len(name) + len(value)
		if name == "Cookie" {
			event.Cookies = strings.Split(value, "; ")
		} else {
			event.Headers[strings.ToLower(name)] = value
		}
	}
	for _, match := range pathParameter.FindAllStringSubmatch(req.Pattern, -1) {
		event.PathParameters[match[1]] = req.PathValue(match[1])
	}
	return event, headBytes
}

// refuse answers as the gateway itself does.
func (r *Runner) refuse(w http.ResponseWriter, req *http.Request, status int) {
	r.log.Printf("%-12s %s %s %d", "gateway", req.Method, pathToLog(req), status)
	writeMessage(w, status, http.StatusText(status))
}

func writeMessage(w http.ResponseWriter, status int, message string) {
	writeJSON(w, status, object{"message": message})
}

type object = map[string]any

func writeJSON(w http.ResponseWriter, status int, body any) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(body) // the caller has gone
}
