// Package deploystep lets a function be a step of each deploy: the handler of a CloudFormation custom
// resource, behind the CDK's provider framework.
package deploystep

import (
	"context"
	"encoding/json"
	"fmt"

	"github.com/aws/aws-lambda-go/cfn"

	"github.com/dibs-dispatch/dibs/shared/fn"
)

// IDProperty is the property of the custom resource that is different in each deploy.
const IDProperty = "DeployID"

// response tells the framework that the request succeeded.
type response struct {
	PhysicalResourceID string `json:"PhysicalResourceId"`
}

// Handlers runs step once for each deploy, and an error from it fails that deploy. An invoke that is
// not from CloudFormation always runs step, and gets its result.
func Handlers[T any](step func(context.Context) (T, error)) fn.Handlers {
	return fn.Handlers{Direct: func(ctx context.Context, payload json.RawMessage) (any, error) {
		var request cfn.Event
		if json.Unmarshal(payload, &request) != nil || request.RequestType == "" {
			return step(ctx)
		}
		if request.RequestType == cfn.RequestDelete {
			return response{request.PhysicalResourceID}, nil
		}
		deployID, _ := request.ResourceProperties[IDProperty].(string)
		if deployID == "" {
			return nil, fmt.Errorf("the custom resource has no %s", IDProperty)
		}
		// The resource's id is that of the last deploy that passed this step. CloudFormation undoes a
		// failure by asking for that deploy again, and a second failure would leave the stack stuck.
		if deployID == request.PhysicalResourceID {
			return response{deployID}, nil
		}
		if _, err := step(ctx); err != nil {
			return nil, err
		}
		return response{deployID}, nil
	}}
}
