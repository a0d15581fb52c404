import * as yup from "yup";

yup.setLocale({ number: { min: "${path} is below ${min}" } });
yup.addMethod(yup.string, "sku", function () {
  return this.matches(/^[A-Z]{2}-\d+$/, "not a SKU");
});
const line = yup.object({ sku: yup.string().sku().required() });

export const subject = (input) =>
  line
    .shape({ count: yup.number().min(1), spare: yup.string().sku() })
    .validate(input, { abortEarly: false })
    .catch(({ errors }) => errors);

export const probe = async (handler) => [
  await handler({ sku: "AB-1", count: "2" }),
  await handler({ sku: "x", count: 0, spare: "y" }),
];
